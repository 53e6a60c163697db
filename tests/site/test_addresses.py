import socket
from types import SimpleNamespace

import psutil
import pytest

from fantan_edu.web.addresses import reachable_addresses


@pytest.fixture
def adapters(monkeypatch):
    found, status = {}, {}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: status)

    def add(name, address, hardware="3c:22:fb:00:00:01", netmask="255.255.255.0", up=True):
        status[name] = SimpleNamespace(isup=up)
        found[name] = [
            SimpleNamespace(family=psutil.AF_LINK, address=hardware),
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address, netmask=netmask),
        ]

    return add


@pytest.mark.parametrize(
    "virtual",
    [
        ("vboxnet0", "192.168.56.1"),
        ("Ethernet 2", "192.168.56.1", "0A-00-27-00-00-0C"),
        ("vEthernet (WSL)", "172.20.0.1"),
        ("VMware Network Adapter VMnet8", "192.168.10.1"),
        ("docker0", "172.17.0.1"),
        ("utun4", "10.8.0.2"),
        ("District", "10.8.0.2", "", "255.255.255.255"),
    ],
)
def test_virtual_adapters_are_offered_last(adapters, virtual):
    adapters(*virtual)
    adapters("Ethernet", "192.168.200.7")
    adapters("Wi-Fi", "192.168.201.9")
    assert reachable_addresses() == ["192.168.201.9", "192.168.200.7", virtual[1]]


def test_addresses_that_no_tablet_can_reach_are_not_offered(adapters):
    adapters("lo", "127.0.0.1")
    adapters("en1", "169.254.3.4")
    adapters("wlan0", "10.0.0.5", up=False)
    with pytest.raises(ValueError, match="Join the classroom's Wi-Fi"):
        reachable_addresses()
