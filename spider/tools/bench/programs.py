"""Finding the programs that tests and benchmarks drive, and installing them where that is easy."""

import os
import shutil
import subprocess
import sys


def find(*names: str) -> str | None:
    """The first of these programs that is here. Servers live in sbin, often off the PATH."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def install_with_apt(package: str) -> None:
    """Only as root, as in a container: a person's own machine is theirs to change."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and find("apt-get")):
        return
    apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=600"]
    for step in (["update"], ["install", "-y", "--no-install-recommends", package]):
        run([*apt, *step], DEBIAN_FRONTEND="noninteractive")


def run(command: list[str], **settings: str) -> None:
    """Run an installer. Whether it worked shows in whether the program is then found."""
    print(f"Running {' '.join(command)}", file=sys.stderr)
    subprocess.run(command, env=os.environ | settings, stdout=subprocess.DEVNULL, check=False)
