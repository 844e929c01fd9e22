import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(coroutine):
    """On a thread of its own, in case another test has left an event loop running on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, 60)).result()
