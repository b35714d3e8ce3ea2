"""Tokens, invitation codes and ids."""

import hmac
from base64 import urlsafe_b64encode
from hashlib import sha256
from random import Random


def new_secret(rng: Random) -> str:
    return urlsafe_b64encode(rng.randbytes(24)).decode()


def new_id(rng: Random) -> str:
    return rng.randbytes(8).hex()


def digest(secret: str) -> str:
    """What the store keeps. Secrets are long and random, so a plain hash is enough."""
    return sha256(_encode(secret)).hexdigest()


def derive(secret: str, purpose: str) -> str:
    """A second secret that only a holder of the first can work out."""
    return urlsafe_b64encode(hmac.digest(_encode(secret), _encode(purpose), "sha256")[:24]).decode()


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
