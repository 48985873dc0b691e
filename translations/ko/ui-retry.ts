<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>outbox::RetriesPage</name>
    <message>
        <source>This desktop&apos;s journal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s audit trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No retry has been made from this desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has retried an event</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::RetryDialog</name>
    <message>
        <source>Checking the events with the server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these events is FAILED.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was fixed? This goes into the server&apos;s audit log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice leaves nothing to retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is production. Type %1 to confirm:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No error recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a retry does</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln event(s) will be retried</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It takes about %1, or longer if the worker is busy. Each group starts with a trial of up to 3 events, and the run pauses itself if they fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out by advice: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not FAILED, and so ignored: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will be retried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause is fixed, and a duplicate is acceptable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>outbox::RunPanel</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %Ln event(s) still waiting will not be sent. Those already sent cannot be called back.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every event of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The audit log cannot be read. Close as unresolved…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This unlocks the event although its retry may have been applied. Another retry could then send twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close as unresolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on if you close this. The Retries page keeps it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
