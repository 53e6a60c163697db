"""The live class: activities run on the teacher's computer, and reach each tablet by a socket."""
