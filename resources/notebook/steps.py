# The steps that the notebook's cells call.
import base64
import html
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import threading
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from machine import HOW_TO_GET_A_GPU, HOW_TO_GET_NVCC, architecture_for, ask_driver, describe_machine, find_toolkit
from plot import Shown, as_time, draw
from record import Findings, Recorder, is_gpu_point, is_wrong, settle, sizes_to_check

SANITIZER_SECONDS = 120


class Steps:
    def __init__(self, plan):
        self.plan = plan
        self.root = Path(tempfile.mkdtemp(prefix="warpdesk-"))
        self.folder = self.root / plan["folder"]
        self.folder.mkdir(parents=True)
        self.machine = self.program = self.result = None
        self.has_tried_build = False
        self.obstacle = "Run the cell under “Find the GPU” first."
        for path, packed in plan["files"].items():
            self.write(path, zlib.decompress(base64.b64decode(packed)[4:]) if packed else b"")

    def write(self, path, contents):
        """Saves a source file. Whatever was built or measured before is then out of date."""
        self.program = self.result = None
        self.has_tried_build = False
        file = self.folder / path
        (file if path.endswith("/") else file.parent).mkdir(parents=True, exist_ok=True)
        if not path.endswith("/"):
            file.write_bytes(contents if isinstance(contents, bytes) else re.sub(r"\A\n", "", contents).encode())
        if path in self.plan["scripts"]:
            file.chmod(0o755)

    def find_gpu(self):
        found, toolkit = ask_driver(self.plan["device"], self.plan["attributes"]), find_toolkit()
        self.machine, self.obstacle = None, "Nothing was done. The cell under “Find the GPU” says what is missing."
        if not found or not toolkit:
            return print(HOW_TO_GET_NVCC if found else HOW_TO_GET_A_GPU)
        driver, gpu = found
        self.architecture = architecture_for(gpu, toolkit)
        print(f"{gpu['name']}, compute capability {gpu['computeCapability']}, with CUDA {toolkit['version']}.")
        if not self.architecture:
            return print("That toolkit cannot build for so old a card. Choose another GPU, or an older toolkit.")
        self.machine = describe_machine(driver, gpu, toolkit)
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith("NVCC_")}
        for name, folder in [("PATH", os.path.dirname(toolkit["nvcc"])), ("LIBRARY_PATH", toolkit["libraryFolder"]),
                             ("LD_LIBRARY_PATH", toolkit["libraryFolder"])]:
            self.variables[name] = ":".join(filter(None, [folder, os.environ.get(name)]))
        self.variables.update(self.plan["variables"], CUDACXX=toolkit["nvcc"], PWD=str(self.folder))

    def for_card(self, text):
        return text.replace("@architectures@", self.architecture).replace("@gencode-flags@", f"-arch=sm_{self.architecture}")

    def execute(self, command, on_line, limit=3600, limits_silence=False, stdin=b""):
        """Returns the exit code, which is negative for a signal, or None if the time ran out."""
        with tempfile.TemporaryFile() as typed:
            typed.write(stdin)
            typed.seek(0)
            child = subprocess.Popen(command, cwd=self.folder, env=self.variables, stdin=typed, stdout=subprocess.PIPE,
                                     stderr=subprocess.STDOUT, start_new_session=True, encoding="utf-8", errors="replace")
        deadline = time.monotonic() + limit

        def read():
            nonlocal deadline
            for line in iter(lambda: child.stdout.readline(1 << 20), ""):
                on_line(line)
                if limits_silence and "@@warpdesk " in line:
                    deadline = time.monotonic() + limit

        reader = threading.Thread(target=read)
        reader.start()
        try:
            while child.poll() is None and time.monotonic() < deadline:
                time.sleep(0.05)
            return child.poll()
        finally:  # also when the cell is interrupted
            try:
                os.killpg(child.pid, signal.SIGKILL)
            except ProcessLookupError:
                pass
            child.wait()
            reader.join()

    def build(self):
        self.program = self.result = None
        if not self.machine:
            return print(self.obstacle)
        for path, text in self.plan["settings"].items():
            self.write(path, self.for_card(text).encode())
        self.commands, self.has_tried_build = [], True

        def compile_one(command):
            lines = []
            return self.execute(command, lines.append) == 0, "".join(lines)

        for stage in self.plan["build"]:
            commands = [[self.for_card(word) for word in command] for command in stage]
            if not shutil.which(commands[0][0], path=self.variables["PATH"]):
                return print(f"This project is built with {commands[0][0]}, which is not installed here.")
            with ThreadPoolExecutor(self.machine["cpu"]["threads"]) as pool:
                for command, (has_built, output) in zip(commands, pool.map(compile_one, commands)):
                    self.commands.append(shlex.join(command))
                    print(self.commands[-1], output, sep="\n", end="")
                    if not has_built:
                        return print("It did not build. Mend the first error above, and run that file's cell again.")
        self.program = self.find_program()
        print(f"Built in {self.folder}." if self.program else "The build made no program.")

    def find_program(self):
        """The one that the plan names, or else the newest."""
        if self.plan["program"] and (self.folder / self.plan["program"]).is_file():
            return "./" + self.plan["program"]
        made = [path for path in self.root.rglob("*") if path.is_file() and os.access(path, os.X_OK)
                and "CMakeFiles" not in path.parts and ".so" not in path.suffixes and path.read_bytes()[:4] == b"\x7fELF"]
        return "./" + os.path.relpath(max(made, key=os.path.getmtime), self.folder) if made else None

    def run(self, arguments=(), sizes=(), blocks=()):
        self.result = None
        if not self.has_tried_build:
            self.build()
        elif not self.program:
            print("There is no program to run. See the cell under “Build”.")
        if self.program and self.plan["run"]:
            self.measure(list(arguments), sorted(sizes), sorted(blocks))
        elif self.program:
            self.run_plainly(list(arguments))

    def typed_input(self):
        return base64.b64decode(self.plan["input"])

    def run_plainly(self, arguments):
        started, limit = time.monotonic(), self.plan["timeout"] or 3600
        code = self.execute([self.program] + arguments, lambda line: print(line, end=""), limit, stdin=self.typed_input())
        findings = Findings(self.plan["catalogue"])
        if code is None:
            return findings.add("own-program-timed-out", [limit])
        ending = f"with exit code {code}" if code >= 0 else f"in a crash ({signal.strsignal(-code)})"
        print(f"\nIt ended {ending} after {as_time(time.monotonic() - started)}, which includes starting CUDA.")
        if self.sanitize([self.program] + arguments, findings, []):
            print("compute-sanitizer found no fault. It cannot see races over global memory, and nothing compared the results.")

    def sanitize(self, command, findings, options):
        """Tells whether all four of compute-sanitizer's tools ran, and found nothing."""
        sanitizer = shutil.which("compute-sanitizer", path=self.variables["PATH"])
        own_file = "|".join(re.escape(os.path.basename(path)) for path in self.plan["ownSources"])
        for tool in ("memcheck", "racecheck", "synccheck", "initcheck"):
            lines = []
            code = sanitizer and self.execute([sanitizer, "--tool", tool, "--print-limit", "20", "--show-backtrace", "device"]
                                              + options + command, lines.append, SANITIZER_SECONDS, stdin=self.typed_input())
            log = "".join(line[line.index("========= ") + 10:] for line in lines if "========= " in line)
            if re.search(r"SUMMARY: 0 ", log) and code is not None and not re.search("(?m)^Error: ", log):
                continue
            # Libraries race and read unwritten memory on purpose, but never go out of bounds.
            if re.search(rf"(?m)^Invalid |^Program hit |\b({own_file}):\d", log):
                findings.add("sanitizer-" + tool, evidence=log.partition("\n")[2].split("\n\n")[0][:2000])
            else:
                findings.add("sanitizer-could-not-check", evidence="\n".join(log.splitlines()[1:3]))
            return False
        return True

    def measure(self, arguments, sizes, blocks):
        run = json.loads(self.for_card(json.dumps(self.plan["run"])))
        run.update(machine=self.machine, findings=Findings(self.plan["catalogue"]), occupancy=[], lesson=None,
                   started=time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()))
        run["profile"].update(nvcc=self.machine["toolkits"][0]["nvcc"], architectures=[self.architecture])
        findings, recorder, described = run["findings"], Recorder(run), []
        for note in self.plan["run"]["findings"]:
            findings.add(note["id"])
        self.execute([self.program, "--describe"] + arguments, described.append, 60)
        for line in reversed(described):  # so that the first lesson stays
            recorder.read_line(line)
        lesson = run["lesson"]
        if not lesson:
            return findings.add("bench-has-no-lesson")
        blocks = blocks or [lesson["defaultBlockSize"]] * (lesson["defaultBlockSize"] > 0)
        defaults = lesson["defaultSizes"]
        sizes = sizes or (defaults[len(defaults) * 3 // 4:][:1] if len(blocks) > 1 else defaults)
        if len(sizes) > 1 and len(blocks) > 1:
            return print("Sweep sizes or block sizes, not both: give one of them a single value.")
        run["sweep"] = {"sizes": sizes, "blockSizes": blocks}

        def command_for(some_sizes, options):
            return ([self.program, "--lesson", lesson["id"], "--sizes", ",".join(map(str, some_sizes))]
                    + ["--blocks", ",".join(map(str, blocks))] * bool(blocks)
                    + ["--device", str(self.plan["device"])] + options + arguments)

        command = command_for(sizes, self.plan["options"])
        run["commands"] = self.commands + [shlex.join(command)]
        print(run["commands"][-1])
        try:
            code = self.execute(command, recorder.read_line, self.plan["timeout"] or 60, True, self.typed_input())
            if not (code == 0 and recorder.is_done) and not (code and code > 0 and findings.has_blocker()):
                self.explain_ending(code, findings, recorder.working_on)
            checked = sizes if lesson.get("purpose") == "exercise" else sizes_to_check(sizes + defaults)
            if findings.has_blocker():  # then only to find the line behind it
                checked = recorder.working_on[1:] if recorder.working_on and code is not None else []
            if "project" in run and checked:
                print("Looking for races and memory errors…")
                command = command_for(checked, ["--verify-only", "--gpu-only"])
                if self.sanitize(command, findings, ["--report-api-errors=no"]) and not findings.has_blocker():
                    run["checks"] = {"sizes": checked, "sanitizer": "whole", "emulator": "none", "orders": "none"}
        except KeyboardInterrupt:
            findings.add("cancelled")
            run["outcome"] = "cancelled"
        settle(run)
        self.result = run
        print(self.verdict())

    def explain_ending(self, code, findings, working_on):
        if code is None:
            findings.add("program-hung", [self.program])
        elif code < 0:
            findings.add("program-crashed", [self.program, signal.strsignal(-code)])
        else:
            findings.add("program-failed", [self.program, code])
        if working_on:
            findings.add("stopped-during", working_on)

    def verdict(self):
        run = self.result
        if is_wrong(run):
            return "The code is wrong, and a wrong result gets no time."
        if run["outcome"] != "completed":
            return "The run did not finish, so it does not show that the code is right."
        if not any(is_gpu_point(point, run) for point in run["points"]):
            return "Only the CPU ran, so no kernel was checked."
        if "project" not in run:
            return "Every result passed its check."
        if "checks" not in run:
            return "Every result matches the CPU. Races and memory errors were not looked for."
        sizes = ", ".join(map(str, run["checks"]["sizes"]))
        return (f"Every result matches the CPU, and compute-sanitizer found no fault at {sizes}. "
                "Races over global memory and other orders of threads were not tried.")

    def lacks_result(self):
        if not self.result:
            print("There is no Run yet. See the cell under “Run”." if self.machine else self.obstacle)
        return not self.result

    def save(self, suffix, text):
        path = Path(f"{self.plan['name']}-{re.sub('[-:Z]', '', self.result['started'])}{suffix}").resolve()
        path.write_text(text, encoding="utf-8")
        print("Saved", path)
        return path

    def plot(self):
        if self.lacks_result():
            return None
        if is_wrong(self.result):
            return print("There is nothing to plot, since the code is wrong.")
        threads = self.result["program"]["cpuThreads"]
        by_role = {"cpu-one-thread": "CPU, 1 thread", "cpu-all-threads": f"CPU, all threads ({threads})"}
        labels = {series["id"]: by_role.get(series["role"]) or self.plan["labels"].get(series["id"], series["id"])
                  for series in self.result["lesson"]["series"]}
        picture = draw(self.result, self.plan["title"], labels)
        if not picture:
            return print("There are no times to plot.")
        self.save(".svg", picture)
        return Shown("image/svg+xml", picture)

    def offer_run(self):
        if self.lacks_result():
            return None
        text = json.dumps(self.result, indent=1).replace(f'"{Path.home()}/', '"~/')
        path = self.save(".json", text)
        try:
            from google.colab import files
        except ImportError:
            link = "data:application/json;base64," + base64.b64encode(text.encode()).decode()
            return Shown("text/html", f'<a download="{html.escape(path.name)}" href="{link}">Download the Run</a>')
        return files.download(str(path))
