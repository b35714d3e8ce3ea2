"""The content security policy, which stands in `index.html` for hosts that send no headers."""

import re
from functools import lru_cache
from pathlib import Path

_PAGE = (Path(__file__).parents[1] / "client/index.html").read_bytes()
_TAG = re.compile(rb'<meta http-equiv="Content-Security-Policy" content="([^"]+)">')
[_POLICY] = _TAG.findall(_PAGE)
_PLAIN_HOST = re.compile(r"[a-zA-Z0-9.-]+(:[0-9]+)?")


@lru_cache(maxsize=64)
def policy_header(*hosts: str) -> bytes:
    """Before Safari 15.4, 'self' did not cover WebSockets (WebKit bug 201591), so it names them."""
    sockets = "".join(f" ws://{host} wss://{host}" for host in hosts if _PLAIN_HOST.fullmatch(host))
    policy: bytes = _POLICY.replace(b"connect-src 'self'", f"connect-src 'self'{sockets}".encode())
    return policy + b"; frame-ancestors 'none'"  # only a header can say so


def without_policy(page: bytes) -> bytes:
    """A browser would enforce the page's policy as well as the header's."""
    return _TAG.sub(b"", page)
