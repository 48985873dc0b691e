<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>ProfileStore</name>
    <message>
        <source>%1 is damaged or holds no profiles. It was left untouched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no profiles yet. Add a server in the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no profile “%1”. The profiles are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a profile named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ServerCheck</name>
    <message>
        <source>Outbox events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rows are not listed newest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of rows, totalCount and hasNext do not agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a retry&apos;s beforeState is not JSON with updatedAt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sends no Date header, so the clocks cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer&apos;s clock differs from the server&apos;s by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers, and its health is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificate is verified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used: the server is on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed in as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The refresh cookie works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is in use, so the sign-in is kept in memory only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This account lacks the %1 permission.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Readable, with %Ln row(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Filtering by %1 and an exact createdAt does not give exactly those rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is readable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has no meter %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ServerFiles</name>
    <message>
        <source>Another Outbox Console has this server open, so this one can only read. Retry from that one, or close it first.</source>
        <translation>다른 Outbox Console이 이 서버를 사용 중이어서 여기서는 조회만 할 수 있습니다. 그쪽에서 재처리하거나 그쪽을 먼저 종료하세요.</translation>
    </message>
</context>
<context>
    <name>outbox::Workspace</name>
    <message>
        <source>This is a shared-PC sign-in: it can only read, and stores nothing.</source>
        <translation>공용 PC 로그인입니다. 조회만 할 수 있으며 아무것도 저장하지 않습니다.</translation>
    </message>
</context>
</TS>
