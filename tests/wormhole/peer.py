"""peer.py URL APPID CODE: the magic-wormhole library as one end. It prints what it learns, a line each."""
import sys

import wormhole
from twisted.internet import defer, task


@defer.inlineCallbacks
def talk(reactor, url, application, code):
    end = wormhole.create(application, url, reactor, versions={"name": "library"})
    end.set_code(code)
    try:
        print((yield end.get_versions())["name"])
    except wormhole.errors.WrongPasswordError:
        print("wrong code")
        return
    print(end.derive_key("test", 32).hex())
    for text in ("one", "two"):
        end.send_message(text.encode())
        print((yield end.get_message()).decode())


task.react(talk, sys.argv[1:])
