<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>ListWalk</name>
    <message>
        <source>More than %L1 rows match, which is the most that the console reads at once.</source>
        <translation>조건에 맞는 행이 콘솔이 한 번에 읽을 수 있는 최대치인 %L1건을 넘습니다.</translation>
    </message>
    <message>
        <source>its pages never end.</source>
        <translation>페이지가 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>it lists rows outside the period that was asked for.</source>
        <translation>요청한 기간을 벗어난 행이 들어 있습니다.</translation>
    </message>
    <message>
        <source>its rows are not listed newest first.</source>
        <translation>행이 최신순으로 정렬되어 있지 않습니다.</translation>
    </message>
</context>
</TS>
