"""Audio into and out of MP3, which is the one compressed format that every browser plays."""

from io import BytesIO

import av
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

_BIT_RATE = 24_000
# At this bit rate the encoder would keep nothing above 6 kHz, where most of an "s" is.
_SETTINGS = {"abr": "1", "cutoff": "8500", "compression_level": "0"}
_NO_HEADERS = {"write_xing": "0", "id3v2_version": "0"}


def encode(samples: Samples, rate: int) -> bytes:
    """A whole file."""
    frame = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
    frame.sample_rate = rate
    with av.open(file := BytesIO(), "w", "mp3", options=_NO_HEADERS) as mp3:
        stream = mp3.add_stream("libmp3lame", rate, _SETTINGS, layout="mono", bit_rate=_BIT_RATE)
        assert isinstance(stream, av.AudioStream)
        mp3.mux(stream.encode(frame) + stream.encode(None))
    return file.getvalue()


def decode(content: bytes, rate: int) -> Samples:
    """The audio of a file, resampled to this rate."""
    resampler = av.AudioResampler("fltp", "mono", rate)
    with av.open(BytesIO(content), "r", "mp3") as mp3:
        frames = [out for it in (*mp3.decode(audio=0), None) for out in resampler.resample(it)]
    return np.concatenate([frame.to_ndarray()[0] for frame in frames], dtype=np.float32)
