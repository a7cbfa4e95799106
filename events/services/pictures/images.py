"""The pictures' image files, in Django's storage. Any of them may be missing."""

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage


def image_name(key: str) -> str:
    return f"{key}.jpg"


def store_image(key: str, jpeg: bytes) -> None:
    default_storage.save(image_name(key), ContentFile(jpeg))


def has_image(key: str) -> bool:
    return default_storage.exists(image_name(key))


def image_of(key: str) -> bytes:
    """Empty if the file is missing."""
    try:
        with default_storage.open(image_name(key)) as file:
            return bytes(file.read())
    except FileNotFoundError:
        return b""


def delete_image(key: str) -> None:
    default_storage.delete(image_name(key))
