"""What lessons 03 to 05 share. A `way` is UP or DOWN: what one hop adds to a rank."""
