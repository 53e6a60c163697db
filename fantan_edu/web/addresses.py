"""The addresses at which the classroom's tablets can reach this computer."""

import re
import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL_NAME = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|vbox|vmnet|vnic|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtualbox|vmware|vpn|wireguard|tailscale|zerotier|bluetooth",
    re.IGNORECASE,
)
# Windows may call a virtual adapter just "Ethernet 2", but its hardware address names its maker:
# VirtualBox, VMware, Hyper-V, Parallels or Docker.
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56", "00:15:5d", "00:1c:42", "02:42:")
_WIRELESS_NAME = re.compile(r"^(wl|wi-?fi|en0$)", re.IGNORECASE)


def reachable_addresses() -> list[str]:
    """This computer's IPv4 addresses, best first: Wi-Fi, then cables, then virtual adapters.

    The order is a guess, so offer the others too. Raises ValueError if there are none.
    """
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        hardware = next((entry.address for entry in entries if entry.family == psutil.AF_LINK), "")
        for entry in entries:
            if name not in running or entry.family != socket.AF_INET:
                continue
            address = IPv4Address(entry.address)
            if not (address.is_loopback or address.is_link_local):
                tunnel = entry.netmask == "255.255.255.255"
                virtual = tunnel or _is_virtual(name, hardware)
                ranked.append((virtual, not _WIRELESS_NAME.search(name), address))
    if not ranked:
        raise ValueError("This computer is not on a network. Join the classroom's Wi-Fi first.")
    return [str(address) for *_, address in sorted(ranked)]


def _is_virtual(name: str, hardware: str) -> bool:
    hardware = hardware.lower().replace("-", ":")
    return bool(_VIRTUAL_NAME.search(name)) or hardware.startswith(_VIRTUAL_HARDWARE)
