"""A proxy that speaks HTTP CONNECT and SOCKS5, wants a password, and leads only to the local server."""

import asyncio
import base64
import contextlib
from urllib.parse import quote, urlsplit

USER, PASSWORD = "host", "p@ss:word"


class Proxy:
    def __init__(self, api):
        self._port = urlsplit(api.url).port
        self._clients = set()
        self.tunnels = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for client in self._clients:
            client.close()

    def url(self, scheme, password=PASSWORD):
        return f"{scheme}://{USER}:{quote(password, safe='')}@127.0.0.1:{self.port}"

    async def _serve(self, reader, writer):
        self._clients.add(writer)
        with contextlib.closing(writer), contextlib.suppress(OSError, EOFError):
            greet = _greet_socks if await reader.readexactly(1) == b"\x05" else _greet_http
            if await greet(reader, writer):
                self.tunnels += 1
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
                await asyncio.gather(_pipe(reader, far_writer), _pipe(far_reader, writer))


async def _greet_http(reader, writer):
    admitted = base64.b64encode(f"{USER}:{PASSWORD}".encode()) in await reader.readuntil(b"\r\n\r\n")
    writer.write(b"HTTP/1.1 %s\r\n\r\n" % (b"200 OK" if admitted else b"407 Proxy Authentication Required"))
    return admitted


async def _greet_socks(reader, writer):
    async def counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    await counted()
    writer.write(b"\x05\x02")
    await reader.readexactly(1)
    admitted = (await counted(), await counted()) == (USER.encode(), PASSWORD.encode())
    writer.write(b"\x01\x00" if admitted else b"\x01\x01")
    if admitted:
        await reader.readexactly(10)  # a request for an IPv4 address
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return admitted


async def _pipe(reader, writer):
    with contextlib.closing(writer):
        while data := await reader.read(2**16):
            writer.write(data)
            await writer.drain()
