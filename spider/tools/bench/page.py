"""`spider bench page`: how the board feels on a slow phone."""

import argparse

from spider.tools.commands.common import Commands, count


def register(benchmarks: Commands) -> None:
    parser = benchmarks.add_parser("page", help="tap delay, dropped frames, leaks and long games")
    parser.add_argument("--taps", type=count, default=100, metavar="N", help="default: 100")
    parser.add_argument("--actions", type=count, default=5000, metavar="N", help="default: 5000")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from spider.tools.bench import slow_phone

    with slow_phone.full_table() as phone:
        _print_delays("Tap", phone.tap_delays(args.taps))
        dragging, (dealing, in_flight) = phone.drag_frames(), phone.deal_frames()
        activities = {"dragging": dragging, "dealing": dealing, "dealt cards fly": in_flight}
        for name, frames in activities.items():
            late = sum(frame > slow_phone.LATE_FRAME_MS for frame in frames)
            print(f"Late frames while {name}: {late} of {len(frames)} ({late / len(frames):.1%})")
        for name, (before, after) in phone.growth(args.actions).items():
            print(f"{name} over {args.actions} actions: {before} -> {after}")
        _print_delays("On a bare page, tap", phone.bare_tap_delays(args.taps))
    with slow_phone.full_table() as phone:
        early, late_cost = phone.move_costs(20, 2000)
        print(
            f"A move and its save: {early:.1f} ms at move 20, {late_cost:.1f} ms at move 2,000"
            f" ({late_cost / early:.2f} times)"
        )
    return 0


def _print_delays(subject: str, measured: dict[str, list[float]]) -> None:
    for name, delays in measured.items():
        median, slow = (sorted(delays)[len(delays) * share // 100] for share in (50, 95))
        print(f"{subject} to frame {name}: median {median:.0f} ms, 95th percentile {slow:.0f} ms")
