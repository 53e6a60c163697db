"""The tools that make and check the clips of speech. docs/voice.md describes them."""
