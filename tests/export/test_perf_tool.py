"""The installed perf turns evq's strings into the attributes that evq states."""
import os
import re
import unittest

from support import SOURCE, Case, evq, names_of, run, words_of

RAW_TYPE = 4  # PERF_TYPE_RAW, which Linux hands to the core PMU whatever its own number

# For each PMU: an id, what Linux registers for it, and events beyond a sample of the plain ones.
HYBRID = {"cpu_core": 4, "cpu_atom": 10}
MACHINES = {
    "sapphirerapids": ("GenuineIntel-6-8F-4", {"cpu": 4}, [
        "OCR.DEMAND_DATA_RD.L3_MISS:u", "MEM_TRANS_RETIRED.LOAD_LATENCY_GT_32:kpp:period=1009",
        "BR_INST_RETIRED.ALL_BRANCHES:ppp", "cycles:c=2:i:edge:uk", "instructions:period=7"]),
    "alderlake_cpu_core": ("GenuineIntel-6-97-2", HYBRID, [
        "FRONTEND_RETIRED.DSB_MISS:up", "cycles:k:period=100003"]),
    "alderlake_cpu_atom": ("GenuineIntel-6-97-2", HYBRID, [
        "OCR.DEMAND_DATA_RD.ANY_RESPONSE:k", "branches:upp:period=503"]),
    "amdzen4": ("AuthenticAMD-25-11-1", {"cpu": 4}, ["r1000000c1:u", "cycles:k:period=4001"]),
    "neoverse_n1": ("0x00000000410fd0c0", {"armv8_pmuv3_0": 8}, [
        "armv8_pmuv3_0/event=0x11,long/u", "instructions:h:period=99"]),
    "neoverse_v1": ("0x00000000410fd400", {"armv8_neoverse_v1": 8}, [
        "cycles:long:rdpmc:u", "instructions:kh:period=99", "branches:long:period=5"]),
    "power10": ("0x00800200", {"cpu": 4}, [
        "PM_CYC:h", "PM_MRK_INST_CMPL:thresh_start=3:uk:period=65537"]),
    "software": ("GenuineIntel-6-8F-4", {"software": 1}, ["faults:u:period=3"]),
}

# What perf's -vv calls the members, which it leaves out when they are 0.
MEMBERS = ["config", "{ bp_addr, config1 }", "{ bp_len, config2 }",
           "exclude_user", "exclude_kernel", "exclude_hv", "precise_ip"]
PERIOD = "{ sample_period, sample_freq }"


def ours(answer):
    """Debian 12's perf has no config3."""
    return words_of(answer)[:3] + [int(answer[key]) for key in
                                   ("exclude_user", "exclude_kernel", "exclude_hv", "precise")]


def theirs(attributes):
    return [int(attributes.get(member, "0").split()[0], 0) for member in MEMBERS]


class PerfTool(Case):
    def setUp(self):
        super().setUp()
        run("gcc", "-D_GNU_SOURCE", "-shared", "-fPIC", SOURCE / "tests/export/mock-kernel.c",
            "-o", self.scratch / "mock-kernel.so")

    def perf(self, pmu, command, events):
        """The attributes of each event that perf opens, and whether it joins a group."""
        cpuid, types, _ = MACHINES[pmu]
        sysfs = self.scratch / pmu
        files = {"devices/system/cpu/online": "0", "devices/system/cpu/present": "0",
                 "devices/system/cpu/possible": "0-1023"}
        for name, number in types.items():
            files[f"bus/event_source/devices/{name}/type"] = str(number)
            files[f"bus/event_source/devices/{name}/format/event"] = "config:0-7"
            if name not in ("cpu", "software"):
                files[f"bus/event_source/devices/{name}/cpus"] = "0"
        for name, text in files.items():
            (sysfs / name).parent.mkdir(parents=True, exist_ok=True)
            (sysfs / name).write_text(f"{text}\n")

        output = run("perf", *command, "-vv", "-e", events, "true", status=None, cwd=self.scratch,
                     env=os.environ | {"SYSFS_PATH": str(sysfs), "PERF_CPUID": cpuid,
                                       "LD_PRELOAD": str(self.scratch / "mock-kernel.so")}).stderr
        opened = re.findall(r"^perf_event_attr:\n(.*?)^-+\nsys_perf_event_open: .*?group_fd (\S+)",
                            output, re.S | re.M)
        self.assertTrue(opened, output)
        return [dict(re.findall(r"^  (\S.*?)  +(\S.*)$", text, re.M), leads=group == "-1")
                for text, group in opened]

    def encode(self, pmu, names):
        answers = evq("encode", names, "-p", pmu)
        self.assertEqual([answer for answer in answers if not answer["ok"]], [])
        return answers

    def sample(self, pmu):
        [described] = self.database(SOURCE / f"db/{pmu}.yaml")
        names = [name for name, entry in names_of(described) if "config" in entry]
        return MACHINES[pmu][2] + names[::len(names) // 12]

    def test_encode(self):
        for pmu in MACHINES:
            with self.subTest(pmu):
                answers = self.encode(pmu, self.sample(pmu))
                opened = self.perf(pmu, ["stat"], ",".join(answer["perf"] for answer in answers))
                self.assertEqual(list(map(theirs, opened)), list(map(ours, answers)))
                again = self.encode(pmu, [answer["perf"] for answer in answers])
                self.assertEqual(list(map(ours, again)), list(map(ours, answers)))

                types = MACHINES[pmu][1]
                own = [types[name] for name in types if pmu.endswith(name)]
                for attributes in opened:
                    self.assertIn(int(attributes["type"].split()[0]),
                                  own or [RAW_TYPE, *types.values()])

    def test_period(self):
        """perf stat clears the period, so this takes perf record."""
        for pmu, (_, _, names) in MACHINES.items():
            with self.subTest(pmu):
                answers = self.encode(pmu, [name for name in names if "period" in name])
                opened = self.perf(pmu, ["record", "--no-bpf-event", "--no-buildid-cache"],
                                   ",".join(answer["perf"] for answer in answers))
                sampled = [(theirs(each), int(each.get(PERIOD, "0")), "freq" in each)
                           for each in opened]
                for answer in answers:
                    self.assertIn((ours(answer), int(answer["period"], 16), False), sampled)

    def test_plan(self):
        for pmu in MACHINES:
            with self.subTest(pmu):
                [plan] = evq("plan", [" ".join(self.sample(pmu))], "-p", pmu, "--perf")
                groups = []
                for attributes in self.perf(pmu, ["stat"], ",".join(plan["perf"])):
                    if attributes["leads"]:
                        groups.append([])
                    groups[-1].append(theirs(attributes))
                self.assertEqual([sorted(group) for group in groups],
                                 [sorted(map(ours, self.encode(pmu, names)))
                                  for names in plan["passes"]])


if __name__ == "__main__":
    unittest.main()
