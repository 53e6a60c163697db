"""The teaching units: their periods, worksheets and checks, read from the teacher guide."""
