<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>outbox::RetryDialog</name>
    <message numerus="yes">
        <source>%Ln event(s) will be retried</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outbox::RunPanel</name>
    <message numerus="yes">
        <source>The %Ln event(s) still waiting will not be sent. Those already sent cannot be called back.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
</TS>
