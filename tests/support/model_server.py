"""A local stand-in for an OpenAI-compatible chat server."""

import asyncio
import json

from aiohttp import web

KEY = "sk-very-secret-key"
HANG, CUT = object(), object()


def orders(*given):
    """A reply in the shape that the schema asks for."""
    blank = dict.fromkeys(["actor", "target", "count", "cell", "using"])
    return json.dumps({"orders": [blank | order for order in given]}, ensure_ascii=False)


class ModelServer:
    """Each call takes the next of `replies`: the completion's text, an HTTP status, HANG or CUT."""

    def __init__(self):
        self.replies, self.requests = [], []
        self.takes_schema = True
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        self._stopping = asyncio.Event()

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._complete)
        self._runner = web.AppRunner(app)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        self._stopping.set()
        self.may_answer.set()
        await self._runner.cleanup()

    @property
    def settings(self):
        return {"model_url": self.url, "model_name": "stand-in", "model_key": KEY}

    @property
    def facts(self):
        return json.loads(self.requests[-1]["messages"][-1]["content"])

    async def _complete(self, request):
        body = await request.json()
        self.requests.append(body)
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return _error(401, f"Incorrect API key provided: {request.headers.get('Authorization')}")
        if "response_format" in body and not self.takes_schema:
            return _error(400, "Unknown parameter: response_format")
        reply = self.replies.pop(0) if self.replies else orders()
        await (self._stopping if reply is HANG else self.may_answer).wait()
        if reply in (HANG, CUT):
            if request.transport:
                request.transport.abort()
            return web.Response()
        if isinstance(reply, int):
            return _error(reply, "Try again later")
        return web.json_response(
            {"choices": [{"index": 0, "message": {"role": "assistant", "content": reply}}]}
        )


def _error(status, message):
    return web.json_response({"error": {"message": message}}, status=status)
