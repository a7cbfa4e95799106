"""An event's log."""

import django_tables2 as tables


class LogTable(tables.Table):
    at = tables.DateTimeColumn(
        format="M j, g:i:s A", verbose_name="When", attrs={"td": {"class": "text-nowrap"}}
    )
    who = tables.Column()
    what = tables.Column()
    why = tables.Column(default="")

    class Meta:
        orderable = False
        attrs = {"class": "table log"}
