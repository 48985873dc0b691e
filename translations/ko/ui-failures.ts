<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AffectedUsersDialog</name>
    <message>
        <source>Affected users</source>
        <translation>영향받은 사용자</translation>
    </message>
    <message>
        <source>User id</source>
        <translation>사용자 ID</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Last failed request</source>
        <translation>마지막 실패 요청</translation>
    </message>
    <message>
        <source>Later delivery</source>
        <translation>이후 발송</translation>
    </message>
    <message>
        <source>Got a later one</source>
        <translation>이후 발송됨</translation>
    </message>
    <message>
        <source>Still without</source>
        <translation>아직 못 받음</translation>
    </message>
    <message>
        <source>Users still without</source>
        <translation>아직 못 받은 사용자</translation>
    </message>
    <message>
        <source>All affected users</source>
        <translation>영향받은 사용자 전체</translation>
    </message>
    <message>
        <source>Still without: %L1 · Got a later message of the same kind: %L2</source>
        <translation>아직 못 받음 %L1명 · 이후 같은 종류가 발송됨 %L2명</translation>
    </message>
    <message>
        <source>Looking for later deliveries…</source>
        <translation>이후 발송 내역을 찾는 중…</translation>
    </message>
</context>
<context>
    <name>outbox::FailuresPage</name>
    <message>
        <source>Causes</source>
        <translation>원인 목록</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>건수</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>권고</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>최근 7일</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>최근 발생</translation>
    </message>
    <message>
        <source>Retry group…</source>
        <translation>그룹 재처리…</translation>
    </message>
    <message>
        <source>Show rows</source>
        <translation>목록 보기</translation>
    </message>
    <message>
        <source>Affected users…</source>
        <translation>영향받은 사용자…</translation>
    </message>
    <message>
        <source>Outbox events</source>
        <translation>처리 작업</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>발송 결과</translation>
    </message>
    <message>
        <source>Copy handover</source>
        <translation>인수인계 복사</translation>
    </message>
    <message>
        <source>Every group on this tab</source>
        <translation>이 탭의 모든 그룹</translation>
    </message>
    <message>
        <source>Nothing has failed</source>
        <translation>실패한 건이 없습니다</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>불러오는 중…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>재발</translation>
    </message>
    <message>
        <source>New</source>
        <translation>신규</translation>
    </message>
    <message>
        <source>Set aside: %1</source>
        <translation>보류: %1</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>보류</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>보류 해제</translation>
    </message>
    <message>
        <source>Set aside…</source>
        <translation>보류…</translation>
    </message>
    <message>
        <source>Select a cause to see its details.</source>
        <translation>원인을 선택하면 자세한 내용이 표시됩니다.</translation>
    </message>
    <message>
        <source>Back: it has grown unusually</source>
        <translation>재발: 평소보다 많이 늘었습니다</translation>
    </message>
    <message>
        <source>Set aside on this desktop only</source>
        <translation>이 PC에서만 보류됨</translation>
    </message>
    <message>
        <source>No success since</source>
        <translation>이후 성공 없음</translation>
    </message>
    <message>
        <source>Still in time: %L1 of %L2. The minutes left are those of the newest.</source>
        <translation>%L2건 중 %L1건이 아직 유효합니다. 남은 시간은 가장 최근 건 기준입니다.</translation>
    </message>
    <message>
        <source>What this code means</source>
        <translation>이 코드의 의미</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>상세</translation>
    </message>
    <message>
        <source>Since you looked</source>
        <translation>마지막 확인 이후</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>최초 발생</translation>
    </message>
    <message>
        <source>Affected users</source>
        <translation>영향받은 사용자</translation>
    </message>
    <message>
        <source>None known</source>
        <translation>확인된 사용자 없음</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>오류 예시</translation>
    </message>
    <message>
        <source>Write why. The note stays on this desktop: the server cannot dismiss anything, so the group still counts as failed. It comes back if it grows unusually.</source>
        <translation>보류 사유를 입력하세요. 메모는 이 PC에만 저장됩니다. 서버에는 보류 기능이 없어 실패 건수에는 그대로 포함되며, 평소보다 많이 늘면 다시 표시됩니다.</translation>
    </message>
    <message>
        <source>Kind of failure</source>
        <translation>실패 종류</translation>
    </message>
    <message>
        <source>✓ Success since</source>
        <translation>✓ 이후 성공</translation>
    </message>
    <message>
        <source>Success since</source>
        <translation>이후 성공 있음</translation>
    </message>
    <message>
        <source>Later successes not checked yet</source>
        <translation>이후 성공 여부 확인 전</translation>
    </message>
    <message>
        <source>Causes: %L2 · Failed: %L1, of which %L3 are set aside on this desktop</source>
        <translation>원인 %L2개 · 실패 %L1건(그중 %L3건은 이 PC에서 보류)</translation>
    </message>
</context>
</TS>
