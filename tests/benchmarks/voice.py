"""The clips' sizes, what the recogniser heard in them, and whether long walks find one missing."""

import argparse
from collections import Counter

from fantan_edu.shipped import CLIPS
from fantan_edu.tutor.speech import VOICED
from fantan_edu.voice.clip_folder import ClipFolder
from tests.support.spoken_walks import WALKS, scenes_of, without_clips


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=25, help="how often each walk is made")
    seeds = range(parser.parse_args().seeds)
    for language in VOICED:
        folder = ClipFolder(CLIPS / language)
        size = sum(path.stat().st_size for path in folder.path.iterdir())
        print(f"{language}: {len(folder.names)} clips, {size / 1e6:.1f} MB")
        print(Counter(it.verdict for it in folder.hearings.values()).most_common())
    count, missing = 0, set()
    for scenes in (scenes_of(name, seed) for name in WALKS for seed in seeds):
        count += len(scenes)
        missing |= without_clips(scenes)
    print(f"{count} scenes asked for {len(missing)} texts with no clip:", *missing, sep="\n")


if __name__ == "__main__":
    main()
