"""The site, built once in memory for all the tests of a process."""

from functools import cache

from spider.tools.site.build import assemble
from spider.tools.site.runtime import load_runtime

runtime = cache(load_runtime)


@cache
def built_site():
    return assemble(runtime())
