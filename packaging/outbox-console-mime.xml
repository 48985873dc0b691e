<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-outbox-incident">
    <comment>Outbox Console incident</comment>
    <comment xml:lang="ko">Outbox Console 장애 파일</comment>
    <icon name="outbox-console"/>
    <glob pattern="*.outbox-incident"/>
  </mime-type>
</mime-info>
