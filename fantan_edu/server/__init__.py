"""The one Jupyter server behind `fantan`: the start page, Voilà and JupyterLab."""
