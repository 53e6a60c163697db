"""Drawings, as SVG text, made from plain ranks and suits."""
