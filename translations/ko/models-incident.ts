<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Incident</name>
    <message>
        <source>Failures: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IncidentData</name>
    <message>
        <source>The figures need every failure, and the first load has not finished.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IncidentFile</name>
    <message>
        <source>The incident is too large for one file. Shorten its period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not an incident file, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged: it was cut short or changed. Save it again from the console that made it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>First failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Peak: %Ln failure(s) in %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Last failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 retried %Ln event(s): %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline shows only the earliest of %L1 sets of retries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovered: the last retry was made, and every event has succeeded since</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to first action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to recovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still unrecovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The type and user of %Ln failure(s) are unknown: only the audit log remembers them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The audit log could not be read, so retries are unknown, and so are failures retried before this desktop saw them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery errors are those that this desktop saw; the server overwrites one when a later attempt succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Email addresses, phone numbers and tokens are masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1, as of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures by cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delivery errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About these figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
