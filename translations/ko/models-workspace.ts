<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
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
