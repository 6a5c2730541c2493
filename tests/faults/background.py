"""An event loop in a thread, for what goes on while a test blocks."""

import asyncio
import threading


class Background:
    """A context manager around `serve`, which sets `self.serving` and runs until cancelled."""

    def __enter__(self):
        self.serving = threading.Event()
        self._failure = None
        self._thread = threading.Thread(target=asyncio.run, args=[self._main()], daemon=True)
        self._thread.start()
        self.serving.wait()
        self.check()
        return self

    def __exit__(self, *_):
        self.check()
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()

    async def serve(self):
        raise NotImplementedError

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def check(self):
        if self._failure:
            raise self._failure

    async def _main(self):
        self._loop, self._task = asyncio.get_running_loop(), asyncio.current_task()
        try:
            await self.serve()
        except asyncio.CancelledError:
            pass
        except Exception as error:  # noqa: BLE001 - raised again in the test's thread
            self._failure = error
        self.serving.set()
