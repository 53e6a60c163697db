"""Start or update a language's catalogue, and say what it lacks."""

import argparse


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("language", help="its code, such as fr or pt_BR")


def run(options: argparse.Namespace) -> int:
    """Fails if a translation has a mistake. Untranslated messages are only counted."""
    from fantan_edu.translation import catalogues

    path = catalogues.path_for_code(options.language)
    catalogue = catalogues.updated(path)
    catalogues.write_catalogue(catalogue, path)
    left, mistakes = len(catalogues.untranslated(catalogue)), catalogues.mistakes(catalogue)
    print(f"Saved {path}\n{len(catalogue) - left} of its {len(catalogue)} messages are translated.")
    if left:
        print("The rest are empty or marked fuzzy, and are shown in English.")
    if mistakes:
        print("\nThese need mending:", *mistakes, sep="\n")
    return int(bool(mistakes))
