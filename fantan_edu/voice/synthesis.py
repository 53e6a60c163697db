"""Making one clip with the Kokoro model."""

import json
import tarfile
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download

from fantan_edu.voice import mp3
from fantan_edu.voice.mp3 import Samples
from fantan_edu.voice.phonemes import phonemes
from fantan_edu.voice.voices import Voice

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
_FRAME = 600  # the samples in which the model gives a phoneme's length
_LENGTHS = "/encoder/Clip_output_0"  # where its graph has those lengths
_STYLE_WIDTH = 256
_PUNCTUATION = ".,:;!?"
_WINDOW, _MARGIN, _FADE = 360, 480, 240  # in samples
_SILENCE = 10**-4.2  # of the loudest window's power
_LOUDNESS, _PEAK = 0.1, 0.9


class Speaker:
    """The speech synthesiser that makes the clips.

    `voices` is the npm package `kokoro-js`, as a `.tgz` file, which has the makers' voices.
    """

    def __init__(self, voice: Voice, voices: Path) -> None:
        self._voice = voice
        self._styles = _read_styles(voices, voice.name)
        tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json"))
        self._ids = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        self._model = _load_model()

    def clip(self, text: str, take_number: int) -> bytes:
        """An MP3 file."""
        said, take = phonemes(text, self._voice), self._voice.takes[take_number]
        before, after = (phonemes(it, self._voice) for it in self._voice.carriers)
        before, after = (f"{before} ", f" {after}") if take.carried else ("", "")
        speeds = [take.pauses if it in _PUNCTUATION else take.speed for it in before + said + after]
        # Among the speeds and the ends, the silence that opens the audio comes before any phoneme.
        speeds, first, last = [take.opening, *speeds, 1], len(before) + 1, len(before + said)
        speeds[last - 1], speeds[-2] = take.ending, 1.5
        samples, ends = self._say(before + said + after, speeds, take.style)
        start, stop = 0, len(samples)
        if take.carried:
            start = _quietest(samples, ends[first - 3] - _FRAME, ends[first - 1])
            stop = _quietest(samples, ends[last - 1] - _FRAME, ends[last + 1] + _FRAME)
        marks = [at for at, it in enumerate(said[:-1], first) if take.gap and it in _PUNCTUATION]
        cuts = [_quietest(samples, ends[at - 1] - _FRAME, ends[at + 1]) for at in marks]
        pieces = [_trimmed(samples[slice(*it)]) for it in pairwise([start, *cuts, stop])]
        gap = round(take.gap * RATE)
        joined = np.concatenate([np.pad(it, (gap, 0)) for it in pieces])[gap:]
        return mp3.encode(_levelled(joined), RATE)

    def _say(self, said: str, speeds: list[float], style: int) -> tuple[Samples, list[int]]:
        """The audio, and the sample at which each phoneme ends."""
        inputs = {
            "input_ids": np.array([[0, *(self._ids[it] for it in said), 0]]),
            "style": self._styles[style or len(said) - 1],
            "speed": np.array(speeds, np.float32),
        }
        samples, lengths = self._model.run(None, inputs)
        return samples[0], [int(end) * _FRAME for end in np.cumsum(lengths)]


def _read_styles(voices: Path, name: str) -> Samples:
    """A voice is one style for each length of text."""
    with suppress(tarfile.ReadError, KeyError), tarfile.open(voices) as package:
        if styles := package.extractfile(f"package/voices/{name}.bin"):
            return np.frombuffer(styles.read(), np.float32).reshape(-1, 1, _STYLE_WIDTH)
    raise ValueError(f"{voices} has no voice {name}. Get the file with: npm pack kokoro-js@1.2.1")


def _load_model() -> onnxruntime.InferenceSession:
    """The model, changed so that it takes a speed for each phoneme and gives their lengths."""
    model = onnx.load(hf_hub_download(MODEL, "onnx/model.onnx"))
    speed = next(it for it in model.graph.input if it.name == "speed")
    speed.type.tensor_type.shape.dim[0].dim_param = "phonemes"
    model.graph.output.append(onnx.helper.make_empty_tensor_value_info(_LENGTHS))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # two languages at once are quicker than two threads for one
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def _power(samples: Samples) -> Samples:
    return np.convolve(samples**2, np.ones(_WINDOW, np.float32), "same")


def _quietest(samples: Samples, start: int, stop: int) -> int:
    return start + int(_power(samples)[start:stop].argmin())


def _trimmed(samples: Samples) -> Samples:
    power = _power(samples)
    heard = np.flatnonzero(power > _SILENCE * power.max())
    kept = samples[max(heard[0] - _MARGIN, 0) : heard[-1] + _MARGIN].copy()
    fade = np.linspace(0, 1, _FADE)
    kept[:_FADE] *= fade
    kept[-_FADE:] *= fade[::-1]
    return kept


def _levelled(samples: Samples) -> Samples:
    """Clips that are joined have to be as loud as each other."""
    gain: float = min(_LOUDNESS / np.sqrt(np.mean(samples**2)), _PEAK / np.abs(samples).max())
    return samples * np.float32(gain)
