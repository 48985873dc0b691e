<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Alert</name>
    <message>
        <source>New cause: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More failures: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events are running out of attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker seems stalled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console has lost contact with the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s max_attempts_exceeded counter has risen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event at the head of the queue has not been taken for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it shows is getting old, and no other alert can come.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Meters</name>
    <message>
        <source>Succeeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Awaiting retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
