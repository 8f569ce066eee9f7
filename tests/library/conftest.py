import pytest

from tests.library.devices import Device


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def library(device):
    return device.visit()
