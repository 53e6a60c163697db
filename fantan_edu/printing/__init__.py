"""PDFs, typeset by typst from the same drawings as the screen."""
