"""The address at which phones on the same network reach this machine."""

from ipaddress import IPv4Address

import ifaddr

# VPNs, containers and virtual machines have private addresses too, which no phone can reach.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vbox", "vmnet", "lxc", "lxd", "podman", "cni"),
    *("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp"),
)
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "vpn", "wireguard", "hyper-v", "wsl")


def lan_address() -> str | None:
    """Asks the adapters, and sends nothing. None when there is no network."""
    candidates = [
        (_is_virtual(adapter.nice_name), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(candidates, key=lambda each: each[:2])[2] if candidates else None


def _is_virtual(adapter_name: str) -> bool:
    name = adapter_name.lower()
    return name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
