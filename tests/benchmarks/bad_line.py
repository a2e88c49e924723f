#!/usr/bin/env python3
"""bad_line.py WUZI_CLI [--loss PERCENT] [--delay MS] [--cut SECONDS]

Plays 60 moves between two network namespaces that can reach only a third, which holds a mailbox server.
Each player's line to the server has that loss and that delay, in each direction. The cut is of the guest's
line, at move 30. Run it as root, under `unshare -n`."""
import argparse
import fcntl
import json
import os
import queue
import random
import socket
import statistics
import struct
import subprocess
import tempfile
import threading
import time

TUNSETIFF, BARE_TUN = 0x400454CA, 0x1001


def shell(command):
    subprocess.run(command, shell=True, check=True)


def open_tun(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH", name.encode(), BARE_TUN))
    return device


class Wire:
    """Carries packets one way."""

    def __init__(self, source, target, options, seed):
        self.bytes, self.cut_until = 0, 0
        self.on_the_way = queue.Queue()
        threading.Thread(target=self.take, args=(source, options, random.Random(seed)), daemon=True).start()
        threading.Thread(target=self.deliver, args=(target,), daemon=True).start()

    def take(self, source, options, dice):
        while packet := os.read(source, 65536):
            self.bytes += len(packet)
            if dice.random() * 100 >= options.loss and time.monotonic() > self.cut_until:
                self.on_the_way.put((time.monotonic() + options.delay / 1000, packet))

    def deliver(self, target):
        while True:
            due, packet = self.on_the_way.get()
            time.sleep(max(0, due - time.monotonic()))
            os.write(target, packet)


class Player:
    """`wuzi-cli play` in a namespace of its own."""

    def __init__(self, number, options, folder):
        self.cli, self.home, self.server = options.cli, f"{folder}/{number}", f"10.9.{number}.1"
        self.keeper = subprocess.Popen(["unshare", "-n", "sh", "-c", "echo; cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.keeper.stdout.readline()
        near, far = open_tun(f"near{number}"), open_tun(f"far{number}")
        shell(f"ip addr add {self.server}/24 dev near{number} && ip link set near{number} up")
        shell(f"ip link set far{number} netns {self.keeper.pid}")
        for step in (f"addr add 10.9.{number}.2/24 dev far{number}", f"link set far{number} up"):
            shell(f"nsenter -n -t {self.keeper.pid} ip {step}")
        self.up, self.down = Wire(far, near, options, number), Wire(near, far, options, number + 10)

    def start(self, *arguments):
        self.game = subprocess.Popen(
            ["nsenter", "-n", "-t", str(self.keeper.pid), self.cli, "play", "--relay", f"ws://{self.server}:4000/v1", *arguments],
            env={"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "XDG_DATA_HOME": self.home, "XDG_CONFIG_HOME": self.home},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def type(self, line):
        print(line, file=self.game.stdin, flush=True)

    def await_line(self, text):
        line = ""
        for line in self.game.stdout:
            if text in line:
                return line
        raise SystemExit(f"The program ended without {text!r}: {line}")

    def kept_moves(self):
        self.game.wait()
        games = f"{self.home}/wuzi/games"
        info = subprocess.check_output([self.cli, "info", "--json", f"{games}/{min(os.listdir(games))}"])
        return json.loads(info)["main_line"]


def play(host, guest, cut):
    host.start("--host", "online")
    guest.start("--join", host.await_line("Code: ").split()[-1])
    for player in (host, guest):
        player.await_line("Connected to")
    moves = [f"{chr(ord('a') + index % 15)}{1 + index // 15 * 2}" for index in range(60)]
    waits = []
    for index, move in enumerate(moves):
        mover, waiter = (host, guest) if index % 2 == 0 else (guest, host)
        time.sleep(0.5)
        if index == 29:
            guest.up.cut_until = guest.down.cut_until = time.monotonic() + cut
        begun = time.monotonic()
        mover.type(move)
        waiter.await_line(move + ".")
        waits.append(round((time.monotonic() - begun) * 1000))
    host.type("resign")
    for player in (host, guest):
        player.await_line("White wins")
    at_cut = waits.pop(29)
    print(json.dumps({"same_record": host.kept_moves() == guest.kept_moves() == "".join(moves),
                      "bytes_to_server": host.up.bytes + guest.up.bytes, "median_ms": statistics.median(waits),
                      "longest_ms": max(waits), "at_cut_ms": at_cut}))


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("cli")
    for name in ("--loss", "--delay", "--cut"):
        parser.add_argument(name, type=float, default=0)
    options = parser.parse_args()
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise SystemExit("Run it under `unshare -n`.")
    with tempfile.TemporaryDirectory() as folder:
        server = subprocess.Popen(["twistd3", "-n", "--pidfile=", "--logfile", f"{folder}/log", "wormhole-mailbox",
                                   "--port", "tcp:4000", "--channel-db", f"{folder}/relay.sqlite"])
        try:
            time.sleep(5)
            play(Player(1, options, folder), Player(2, options, folder), options.cut)
        finally:
            server.kill()


main()
