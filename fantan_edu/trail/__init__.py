"""The course as a child follows it: Today, finding her place, the map, and a lesson's steps."""
