"""`spider bench page`: how the board feels on a slow phone."""

import argparse
from statistics import median

from spider.tools.commands.common import Commands, count


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("page", help="tap delay, dropped frames, leaks and long games")
    parser.add_argument("--runs", type=count, default=9, metavar="N", help="of taps; default: 9")
    parser.add_argument("--taps", type=count, default=40, metavar="N", help="a run; default: 40")
    parser.add_argument("--actions", type=count, default=5000, metavar="N", help="default: 5000")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.tools.bench import slow_phone

    runs = [_tap_and_deal(args.taps) for _ in range(args.runs)]
    for name in runs[0]:
        figures = sorted(each[name] for each in runs)
        print(f"{name}: {median(figures):.1f} ({figures[0]:.1f} to {figures[-1]:.1f})", flush=True)
    with slow_phone.full_table() as phone:
        print(f"Late frames while dragging, %: {_late(phone.drag_frames()):.1f}")
        for name, (before, after) in phone.growth(args.actions).items():
            print(f"{name} over {args.actions} actions: {before} -> {after}")
    with slow_phone.full_table() as phone:
        early, late_cost = phone.move_costs(20, 2000)
        print(
            f"A move and its save: {early:.1f} ms at move 20, {late_cost:.1f} ms at move 2,000"
            f" ({late_cost / early:.2f} times)"
        )
    return 0


def _tap_and_deal(taps: int) -> dict[str, float]:
    from spider.tools.bench import slow_phone

    with slow_phone.full_table() as phone:
        ours = phone.tap_delays(taps)
        dealing, in_flight = phone.deal_frames(taps // 4 + 1)
        bare = phone.bare_tap_delays(taps)
    figures = {
        f"{subject} to frame {kind}, {share}th percentile, ms": _percentile(delays, share)
        for subject, measured in (("Tap", ours), ("On a bare page, tap", bare))
        for kind, delays in measured.items()
        for share in (50, 95)
    }
    ratio = _percentile(ours["on screen"], 95) / _percentile(bare["on screen"], 95)
    return figures | {
        "Tap to frame on screen against the bare page, 95th percentile": ratio,
        "Late frames while dealing, %": _late(dealing),
        "Late frames while dealt cards fly, %": _late(in_flight),
    }


def _percentile(delays: list[float], share: int) -> float:
    return sorted(delays)[len(delays) * share // 100]


def _late(frames: list[float]) -> float:
    from spider.tools.bench.slow_phone import LATE_FRAME_MS

    return 100 * sum(frame > LATE_FRAME_MS for frame in frames) / len(frames)
