# Makes a Run of a bench program's events, as Warpdesk's RunRecorder does.
import json
import re

from machine import peak_bytes_per_second

CPU_ROLES = {"cpu-one-thread", "cpu-all-threads", "cpu-library"}
SEVERITIES = {"blocker": "Problem", "warning": "Warning", "note": "Note"}


class Findings(list):
    def __init__(self, catalogue):
        super().__init__()
        self.catalogue = catalogue

    def add(self, kind, arguments=(), evidence=""):
        entry = self.catalogue.get(kind, {"severity": "blocker", "seen": kind, "why": "", "remedy": ""})
        finding = {"id": kind, "severity": entry["severity"], "arguments": list(map(str, arguments)), "evidence": evidence}
        if finding in self:
            return
        self.append(finding)
        self.sort(key=lambda each: list(SEVERITIES).index(each["severity"]))

        def value(blank):
            word = "".join(finding["arguments"][int(blank[1]) - 1:int(blank[1])])
            return word + " bytes" if blank[2] == "bytes" else word

        seen = arguments and entry.get("seenExactly") or entry["seen"]
        seen, why, remedy = (re.sub(r"\{(\d):?(\w*)\}", value, each) for each in (seen, entry["why"], entry["remedy"]))
        print(f"{SEVERITIES[entry['severity']]}: {seen} [{kind}]", *evidence.splitlines(), *filter(None, [why, remedy]),
              sep="\n  ")

    def has_blocker(self):
        return any(finding["severity"] == "blocker" for finding in self)

    def has_fault_in_code(self):
        return any("fault-in-code" in self.catalogue.get(finding["id"], {}).get("tags", []) for finding in self)


class Recorder:
    def __init__(self, run):
        self.run, self.findings, self.working_on, self.is_done = run, run["findings"], None, False

    def read_line(self, line):
        before, marker, rest = line.partition("@@warpdesk 1 ")
        if before.strip() or not marker:
            print(before.rstrip("\n"))
        if marker:
            try:
                event = json.loads(rest)
                self.read_event(event.pop("event"), event)
            except (ValueError, KeyError) as error:
                self.findings.add("events-unreadable", evidence=str(error))

    def read_event(self, name, event):
        run = self.run
        if name == "program":
            run["program"] = {**event, "flags": event["flags"] or run["program"]["flags"]}
            run["origin"] = "emulated" if event.get("emulated") else "measured"
        elif name in ("lesson", "ceilings"):
            run[name] = event
        elif name == "occupancy":
            run["occupancy"] = [known for known in run["occupancy"] if known["series"] != event["series"]] + [event]
        elif name == "point":
            self.read_point(event)
        elif name == "working":
            self.working_on = [event["series"], event["size"]]
        elif name == "progress":
            self.working_on = None
            if event["done"]:
                print(f"Measured {event['done']} of {event['total']}")
        elif name == "problem":
            self.findings.add(event["id"], event["arguments"], event["evidence"])
        elif name == "done":
            self.is_done = True

    def read_point(self, point):
        run = self.run
        peak = peak_bytes_per_second(run["machine"]["gpus"][0])
        seconds = point["timing"]["medianSeconds"] if point.setdefault("timing", None) else 0
        if peak and seconds and is_gpu_point(point, run) and run["lesson"]["caches"] == "cold" \
                and point["bytesMoved"] > peak * seconds:
            if all(finding["id"] != "rate-impossible" for finding in self.findings):
                self.findings.add("rate-impossible", [point["series"], point["size"]])
            point["bytesMoved"] = point["bytesRequested"] = 0
        run["points"].append(point)


def is_gpu_point(point, run):
    return all(series["id"] != point["series"] or series["role"] not in CPU_ROLES for series in run["lesson"]["series"])


def is_wrong(run):
    return run["findings"].has_fault_in_code() or any(point["verdict"] == "wrong" for point in run["points"])


def settle(run):
    """Sets the outcome, and takes the times from kernels that are wrong."""
    if not run["points"] and not run["findings"].has_blocker():
        run["findings"].add("nothing-measured")
    run.setdefault("outcome", "failed" if run["findings"].has_blocker() or not run["points"] else "completed")
    if is_wrong(run):
        for point in run["points"]:
            if is_gpu_point(point, run):
                point["timing"] = None


def sizes_to_check(sizes):
    """The two smallest, and the one that is least likely to fill its last block."""
    sizes = sorted(set(sizes))
    return sorted({*sizes[:2], min(sizes, key=lambda size: size & -size)})
