<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Cause</name>
    <message>
        <source>No error recorded</source>
        <translation>기록된 오류 없음</translation>
    </message>
    <message>
        <source>%1 (provider code %2)</source>
        <translation>%1 (제공자 코드 %2)</translation>
    </message>
</context>
<context>
    <name>ChartData</name>
    <message>
        <source>%L1 others</source>
        <translation>그 외 %L1개</translation>
    </message>
    <message>
        <source>MMM d</source>
        <comment>a date format</comment>
        <translation>M월 d일</translation>
    </message>
</context>
<context>
    <name>FailureGroup</name>
    <message>
        <source>No success of this kind has been seen since the last failure. The cause may still be there.</source>
        <translation>마지막 실패 이후 같은 종류의 성공이 확인되지 않았습니다. 원인이 남아 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>A message of this kind was delivered at %1, after the last failure.</source>
        <translation>마지막 실패 이후인 %1에 같은 종류의 메시지가 발송되었습니다.</translation>
    </message>
    <message>
        <source>An event of this type succeeded at %1, after the last failure.</source>
        <translation>마지막 실패 이후인 %1에 같은 유형의 작업이 처리 완료되었습니다.</translation>
    </message>
</context>
<context>
    <name>Handover</name>
    <message>
        <source>and %L1 more</source>
        <translation>외 %L1건</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 × %2: %3 (last %4)</source>
        <translation>%2 %1건: %3 (마지막 %4)</translation>
    </message>
    <message>
        <source>Event %1, request %2, sent %3</source>
        <translation>작업 %1, 요청 %2, 전송 %3</translation>
    </message>
    <message>
        <source>Deliveries only: this account may not read outbox events.</source>
        <translation>이 계정은 처리 작업을 조회할 수 없어 발송 결과만 담았습니다.</translation>
    </message>
    <message>
        <source>As of %1, %2</source>
        <translation>%1 기준, %2</translation>
    </message>
    <message>
        <source>Incomplete: the first load has not finished.</source>
        <translation>첫 불러오기가 끝나지 않아 일부만 담았습니다.</translation>
    </message>
    <message>
        <source>Handover: %1</source>
        <translation>인수인계: %1</translation>
    </message>
    <message>
        <source>Open causes</source>
        <translation>미해결 원인</translation>
    </message>
    <message>
        <source>Set aside on this desktop</source>
        <translation>이 PC에서 보류한 원인</translation>
    </message>
    <message>
        <source>Unfinished runs</source>
        <translation>끝나지 않은 일괄 재처리</translation>
    </message>
    <message>
        <source>Retries with an unknown result (do not send again)</source>
        <translation>결과를 알 수 없는 재처리 (다시 보내지 마세요)</translation>
    </message>
    <message>
        <source>The journal has not been read</source>
        <translation>재처리 기록을 아직 읽지 못했습니다</translation>
    </message>
    <message>
        <source>Failed deliveries, including those of the events above</source>
        <translation>발송 실패(위 처리 작업의 발송 포함)</translation>
    </message>
</context>
<context>
    <name>PeriodFigures</name>
    <message>
        <source>Other</source>
        <translation>기타</translation>
    </message>
    <message>
        <source>FAILED events</source>
        <translation>처리 실패 작업</translation>
    </message>
    <message>
        <source>Failures per 100 events</source>
        <translation>작업 100건당 실패</translation>
    </message>
</context>
</TS>
