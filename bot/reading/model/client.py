"""One call of an OpenAI-compatible chat server."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import aiohttp
from pydantic import BaseModel, Field, ValidationError

from bot.reading.model.interface import FailureKind, ModelFailure, Prompt
from bot.reading.model.replies import orders_in
from bot.settings import ModelSettings
from engine.orders import Order

_LARGEST_REPLY = 2**18
# What servers answer to a `response_format` that they do not know.
_SCHEMA_REFUSED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_HINTS = {401: "check MODEL_KEY", 403: "check MODEL_KEY", 404: "check MODEL_URL and MODEL_NAME"}


class _Message(BaseModel):
    content: str


class _Choice(BaseModel):
    message: _Message


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


@dataclass
class ChatModel:
    settings: ModelSettings
    on_call: Callable[[FailureKind | None], object] = lambda failure: None
    takes_schema: bool = True  # until a call without one works where the call with one was refused

    @property
    def daily_calls(self) -> int:
        return self.settings.model_daily_calls

    async def read(self, prompt: Prompt) -> dict[str, list[Order]]:
        try:
            moves = orders_in(await self.complete(prompt), prompt)
        except ModelFailure as failure:
            self.on_call(failure.kind)
            raise
        self.on_call(None)
        return moves

    async def complete(self, prompt: Prompt) -> str:
        status, body = await self._post(prompt, with_schema=self.takes_schema)
        if status in _SCHEMA_REFUSED and self.takes_schema:
            status, body = await self._post(prompt, with_schema=False)
            self.takes_schema = status != HTTPStatus.OK
        if status != HTTPStatus.OK:
            # The body is left out, as it may quote the key or the post.
            raise ModelFailure(
                "status", f"HTTP {status}" + (f": {_HINTS[status]}" if status in _HINTS else "")
            )
        try:
            return _Completion.model_validate_json(body).choices[0].message.content
        except ValidationError:
            raise ModelFailure("reply", "the reply is no chat completion") from None

    async def _post(self, prompt: Prompt, *, with_schema: bool) -> tuple[int, bytes]:
        settings = self.settings
        url = f"{str(settings.model_url).rstrip('/')}/chat/completions"
        headers = {"Authorization": f"Bearer {settings.model_key}"} if settings.model_key else {}
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(settings.model_timeout)) as session,
                session.post(
                    url, json=self._request(prompt, with_schema), headers=headers, allow_redirects=False
                ) as reply,
            ):
                body = b""
                async for chunk in reply.content.iter_any():
                    if len(body := body + chunk) > _LARGEST_REPLY:
                        raise ModelFailure("reply", "the reply is too long")
                return reply.status, body
        except TimeoutError:
            raise ModelFailure("timeout", f"no answer in {settings.model_timeout:g} s") from None
        except aiohttp.ClientError as error:
            raise ModelFailure("connection", f"the connection failed: {type(error).__name__}") from None

    def _request(self, prompt: Prompt, with_schema: bool) -> dict[str, Any]:
        """It has no `temperature` or `max_tokens`, because reasoning models refuse them."""
        request: dict[str, Any] = {
            "model": self.settings.model_name,
            "messages": [
                {"role": "system", "content": prompt.instructions},
                {"role": "user", "content": json.dumps(prompt.facts, ensure_ascii=False)},
            ],
        }
        if with_schema:
            schema = {"name": "orders", "strict": True, "schema": prompt.schema}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        return request
