"""Faked network adapters, and reading the links that a page offers. Nothing connects to them."""

from urllib.parse import urlsplit

import ifaddr

from tests.support.forms import soup

HOME_NETWORK = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
NO_NETWORK = {"lo": "127.0.0.1"}


def fake_adapters(monkeypatch, addresses):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def offered_link(response, name):
    return soup(response).select_one(f"#{name}-link .address").text


def watch_path(client, link):
    page = client.get(f"{link}settings", base_url="http://uno.test")
    return urlsplit(offered_link(page, "watch")).path


def key_of(link):
    return link.split("/")[2]
