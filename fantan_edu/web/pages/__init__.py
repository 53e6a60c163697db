"""Every web page once, as data in and HTML out, for the servers and the static site alike."""
