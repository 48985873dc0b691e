<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Name the server in one way: --server URL --user NAME, or --profile NAME, or --demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not expected. A value with spaces needs quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not belong to this command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--lang takes ko or en.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a time zone. Use system, UTC or a name such as Asia/Seoul.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves the demo backend on this computer, and prints its URL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports on the connection, sign-in, permissions and replies. Changes no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes every matching row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a plan, asks, and retries each event at most once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes an incident report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands take --lang ko|en and --zone NAME. Exit status: 0 all done; 1 something failed, was refused or was skipped; 2 wrong usage; 3 a retry is still UNKNOWN.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>--%1 takes a number from %L2 to %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--generation takes old or new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accounts: admin and oncall (SUPER_ADMIN), analyst (ANALYST), support (SUPPORT_OPERATOR). Password: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportCommand</name>
    <message>
        <source>--format takes jsonl, csv or xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to export: outbox, deliveries, audit or groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportCommand</name>
    <message>
        <source>Give the period with --from and --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--output takes a file name that ends in .pdf or .md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RetryCommand</name>
    <message>
        <source>“%1” is not an event id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give event ids or a --filter, one or the other. For every failed event, use --filter status:FAILED.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan for %1: retry %L2, leave out %L3. It takes about %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--override-advice would retry those marked - too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the cause fixed, and is a duplicate acceptable? Type %1 to go on: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event is %1, not FAILED.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no FAILED event with this id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 retried it at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has paused. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No FAILED event matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was not confirmed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RetryLines</name>
    <message>
        <source>Not sent: the run paused. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ServerAccess</name>
    <message>
        <source>Name the account with --user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no stored sign-in. Give the password with --password-stdin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signing in with a password. This signs the account out of the web admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No keychain is available, so the sign-in is kept in memory only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %L1 of %L2 rows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>See outbox-console --help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
