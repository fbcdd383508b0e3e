"""The real ports, through pyserial."""

from contextlib import suppress

import serial
from serial.tools import list_ports

from dreamtable.hardware.pico.session import ANSWER_SECONDS, Port

MICROPYTHON_ON_PICO = (0x2E8A, 0x0005)


class UsbPorts:
    """Every Pico that runs MicroPython, or only the port at `path`."""

    def __init__(self, path: str | None = None) -> None:
        self._path = path

    def candidates(self) -> list[str]:
        if self._path:
            return [self._path]
        ports = list_ports.comports()
        return sorted(port.device for port in ports if (port.vid, port.pid) == MICROPYTHON_ON_PICO)

    def open(self, name: str) -> Port:
        return _SerialPort(name)


class _SerialPort:
    """A Port that no other program may open meanwhile."""

    def __init__(self, name: str) -> None:
        self._serial = serial.Serial(
            name, 115200, timeout=ANSWER_SECONDS, write_timeout=ANSWER_SECONDS, exclusive=True
        )

    def write(self, data: bytes) -> None:
        with suppress(serial.SerialTimeoutException):  # the missing answer tells
            self._serial.write(data)

    def read(self) -> bytes:
        first = self._serial.read(1)
        return first and first + self._serial.read(self._serial.in_waiting)

    def close(self) -> None:
        try:
            # Linux holds up close() for as long as 30 s over output that the board has not taken.
            if self._serial.out_waiting:
                self._serial.reset_output_buffer()
        finally:
            self._serial.close()
