"""Uploaded photos and their `file_id`s."""

from collections import deque
from io import BytesIO

from PIL import Image

from bot.sandbox.errors import bad_request
from bot.sandbox.records import Photo

MAX_BYTES = 10 * 2**20
MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_ASPECT_RATIO = 20
KEPT_BYTES = 64 * 2**20


class Photos:
    """Every `file_id` stays valid, but only the newest photos keep their bytes."""

    def __init__(self) -> None:
        self.by_id: dict[str, Photo] = {}
        self._kept: deque[Photo] = deque()
        self._kept_bytes = 0

    def resolve(self, reference: str, uploads: dict[str, bytes]) -> Photo:
        """The photo behind a `file_id` or an `attach://part` reference."""
        if reference.startswith("attach://"):
            if (data := uploads.get(reference.removeprefix("attach://"))) is None:
                raise bad_request("there is no photo in the request")
            return self._store(data)
        if reference not in self.by_id:
            raise bad_request("wrong file identifier/HTTP URL specified")
        return self.by_id[reference]

    def _store(self, data: bytes) -> Photo:
        photo = Photo(f"AgAC-photo-{len(self.by_id) + 1}", *_inspect(data), data)
        self.by_id[photo.file_id] = photo
        self._kept.append(photo)
        self._kept_bytes += len(data)
        while self._kept_bytes > KEPT_BYTES:
            oldest = self._kept.popleft()
            self._kept_bytes -= len(oldest.data)
            oldest.data = b""
        return photo


def _inspect(data: bytes) -> tuple[int, int, str]:
    if not data:
        raise bad_request("file must be non-empty")
    if len(data) > MAX_BYTES:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        image = Image.open(BytesIO(data), formats=("JPEG", "PNG", "GIF", "WEBP"))
    except (OSError, ValueError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    width, height = image.size
    too_thin = max(width, height) > MAX_ASPECT_RATIO * min(width, height)
    if too_thin or width + height > MAX_WIDTH_PLUS_HEIGHT:
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    return width, height, f"image/{image.format}".lower()
