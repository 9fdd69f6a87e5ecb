import shlex
from pathlib import Path

import pytest

from conformance.config.naming import command_name


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("python grow.py", "python grow.py"),
        ("/usr/bin/python -m reference serve --deviate kahan-sum", "python reference"),
        ("python -X utf8 -u src/port.py", "python port.py"),
        ("/usr/bin/python3 -c 'import port'", "python3 iris"),
        ("java -jar target/app-1.0.jar", "java app"),
        ("java -Xmx1g -jar scores-0.1.0-SNAPSHOT-standalone.jar", "java scores"),
        ("java -cp lib/x.jar Main", "java Main"),
        ("dotnet run", "dotnet iris"),
        ("dotnet run -c Release --project ports/sharp", "dotnet sharp"),
        ("dotnet.exe bin/Scores.dll", "dotnet Scores"),
        ("go run .", "go iris"),
        ("go run ./cmd/scores", "go scores"),
        ("cargo run --release", "cargo iris"),
        ("cargo run -q --bin scores", "cargo scores"),
        ("mvn -q exec:java", "mvn iris"),
        ("bundle exec ruby -I lib port.rb", "bundle port.rb"),
        ("docker run -i --rm -v /a:/b scores", "docker scores"),
        ("env LANG=C timeout 60 node port.js", "node port.js"),
        ("./run", "iris"),
        ("./gradlew -q run", "iris"),
        ("ports/ruby/run.sh", "ruby"),
        ("build/scores --fast", "scores"),
        ("conformance serve --deviate kahan-sum", "conformance"),
        ("conformance serve --suite shop.py", "conformance shop.py"),
        ("env", "env iris"),
    ],
)
def test_a_port_is_named_after_what_is_run(command, name):
    assert command_name(shlex.split(command), Path("/home/iris")) == name
