import django.db.models.deletion
import django.utils.timezone
import events.models.event
import events.models.seating
import events.models.team
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(max_length=60, unique=True)),
                ('name', models.CharField(max_length=100)),
                ('date', models.DateField()),
                ('place', models.CharField(blank=True, max_length=100)),
                ('rule_file', models.TextField(help_text='The whole rule set as TOML, leaning on no preset.')),
                ('game_count', models.PositiveSmallIntegerField(default=3)),
                ('has_final', models.BooleanField(default=False)),
                ('movement', models.CharField(choices=[('progressive', 'Progressive'), ('round-robin', 'Round robin'), ('swiss', 'Swiss'), ('random', 'Random')], default='progressive', max_length=12)),
                ('odd', models.CharField(choices=[('bye', 'A bye'), ('three', 'One table of three teams'), ('stand-in', 'A stand-in team')], default='bye', max_length=12)),
                ('seed', models.BigIntegerField(default=events.models.event.new_seed)),
                ('skipped_tables', models.JSONField(blank=True, default=list)),
                ('ranking', models.CharField(choices=[('points', 'Most points'), ('wins', 'Most wins')], default='points', max_length=12)),
                ('tie_breaks', models.JSONField(default=events.models.event.default_tie_breaks)),
                ('scale_stopped', models.BooleanField(default=True)),
                ('phone_entry', models.BooleanField(default=False)),
                ('unlisted', models.BooleanField(default=False)),
                ('practice', models.BooleanField(default=False)),
                ('paper', models.CharField(choices=[('letter', 'US Letter'), ('a4', 'A4')], default='letter', max_length=12)),
                ('signer', models.CharField(blank=True, max_length=80)),
                ('signer_title', models.CharField(blank=True, default='Event Coordinator', max_length=80)),
                ('announcement', models.CharField(blank=True, max_length=240)),
                ('game_minutes', models.PositiveSmallIntegerField(default=90)),
                ('clock_ends', models.DateTimeField(blank=True, null=True)),
                ('clock_seconds_left', models.PositiveIntegerField(blank=True, null=True)),
                ('standings_hidden', models.BooleanField(default=False)),
                ('medals_revealed', models.PositiveSmallIntegerField(default=0)),
                ('final', models.BooleanField(default=False)),
                ('deleted', models.BooleanField(default=False)),
                ('version', models.CharField(default=events.models.event.new_version, max_length=16)),
            ],
            options={
                'ordering': ['-date', '-pk'],
            },
        ),
        migrations.CreateModel(
            name='Pulse',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('can_make_pdfs', models.BooleanField(default=True)),
            ],
        ),
        migrations.CreateModel(
            name='Revision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('written', models.JSONField()),
                ('confirmation', models.CharField(choices=[('confirmed', 'Confirmed'), ('waiting', 'Waiting'), ('disputed', 'Disputed')], default='confirmed', max_length=12)),
                ('entered_by_team', models.PositiveIntegerField(null=True)),
                ('overruled', models.JSONField(default=list)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('who', models.CharField(max_length=150)),
                ('why', models.TextField(blank=True)),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Award',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('medals', models.JSONField()),
                ('amends', models.BooleanField(default=False)),
                ('taken_back', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='awards', to='events.event')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('published', models.BooleanField(default=False)),
                ('is_final', models.BooleanField(default=False)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='games', to='events.event')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Draw',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('options', models.CharField(max_length=16)),
                ('results', models.CharField(max_length=16)),
                ('rematches', models.PositiveIntegerField()),
                ('game', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='events.game')),
            ],
        ),
        migrations.CreateModel(
            name='Job',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=20)),
                ('game', models.PositiveSmallIntegerField(null=True)),
                ('key', models.CharField(max_length=64)),
                ('content', models.TextField()),
                ('urgent', models.BooleanField(default=False)),
                ('state', models.CharField(choices=[('waiting', 'Waiting'), ('running', 'Running'), ('done', 'Done'), ('failed', 'Failed')], default='waiting', max_length=8)),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('due', models.DateTimeField(default=django.utils.timezone.now)),
                ('percent', models.PositiveSmallIntegerField(default=0)),
                ('error', models.TextField(blank=True)),
                ('pdf', models.BinaryField(default=b'')),
                ('size', models.PositiveIntegerField(default=0)),
                ('warnings', models.JSONField(default=list)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='jobs', to='events.event')),
            ],
            options={
                'ordering': ['-urgent', 'pk'],
            },
        ),
        migrations.CreateModel(
            name='LogEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('who', models.CharField(max_length=150)),
                ('what', models.TextField()),
                ('why', models.TextField(blank=True)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='log', to='events.event')),
            ],
            options={
                'ordering': ['-pk'],
            },
        ),
        migrations.CreateModel(
            name='Logo',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('png', models.BinaryField()),
                ('event', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='logo', to='events.event')),
            ],
        ),
        migrations.CreateModel(
            name='Membership',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('coordinator', 'Coordinator'), ('scorer', 'Scorer')], max_length=12)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to='events.event')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='PrintedCertificates',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=20)),
                ('heading', models.JSONField()),
                ('certificates', models.JSONField()),
                ('provisional', models.BooleanField(default=False)),
                ('replaced', models.JSONField(default=list)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='printed_certificates', to='events.event')),
            ],
        ),
        migrations.CreateModel(
            name='SignInLink',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(max_length=64, unique=True)),
                ('made', models.DateTimeField(default=django.utils.timezone.now)),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Table',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('plays_for', models.CharField(blank=True, choices=[('gold', 'Gold'), ('bronze', 'Bronze')], max_length=6)),
                ('token', models.CharField(default=events.models.seating.new_table_token, max_length=32, unique=True)),
                ('status', models.CharField(choices=[('out', 'Out'), ('in-part', 'In part'), ('waiting', 'Waiting for confirmation'), ('flagged', 'Flagged'), ('done', 'Done')], default='out', max_length=12)),
                ('rounds_played', models.PositiveSmallIntegerField(null=True)),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='tables', to='events.game')),
                ('revision', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='events.revision')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddField(
            model_name='revision',
            name='table',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='revisions', to='events.table'),
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('name', models.CharField(blank=True, max_length=80)),
                ('player_1', models.CharField(max_length=80)),
                ('player_2', models.CharField(max_length=80)),
                ('code', models.CharField(default=events.models.team.new_team_code, max_length=6)),
                ('fixed_table', models.PositiveIntegerField(blank=True, null=True)),
                ('checked_in', models.BooleanField(default=False)),
                ('withdrawn', models.BooleanField(default=False)),
                ('stand_in', models.BooleanField(default=False)),
                ('removed', models.BooleanField(default=False)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='teams', to='events.event')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Substitution',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveSmallIntegerField(choices=[(1, 'Player 1'), (2, 'Player 2')])),
                ('replaced', models.CharField(max_length=80)),
                ('certified', models.CharField(choices=[('substitute', 'The substitute'), ('replaced', 'The player who was replaced'), ('both', 'Both, with a certificate each')], default='substitute', max_length=12)),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='substitutions', to='events.team')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveSmallIntegerField(default=0)),
                ('total', models.BigIntegerField(null=True)),
                ('forfeit', models.BooleanField(default=False)),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='events.game')),
                ('table', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='events.table')),
                ('team', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='seats', to='events.team')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Ruling',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('reason', models.TextField()),
                ('game', models.PositiveSmallIntegerField(null=True)),
                ('points', models.IntegerField(default=0)),
                ('order', models.JSONField(default=list)),
                ('revoked', models.BooleanField(default=False)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('who', models.CharField(max_length=150)),
                ('event', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rulings', to='events.event')),
                ('team', models.ForeignKey(null=True, on_delete=django.db.models.deletion.RESTRICT, related_name='rulings', to='events.team')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddConstraint(
            model_name='game',
            constraint=models.UniqueConstraint(fields=('event', 'number'), name='one_game_a_number'),
        ),
        migrations.AddConstraint(
            model_name='job',
            constraint=models.UniqueConstraint(fields=('event', 'key'), name='one_job_a_content'),
        ),
        migrations.AddConstraint(
            model_name='membership',
            constraint=models.UniqueConstraint(fields=('event', 'user'), name='one_role_an_event'),
        ),
        migrations.AddConstraint(
            model_name='printedcertificates',
            constraint=models.UniqueConstraint(fields=('event', 'kind'), name='one_set_a_kind'),
        ),
        migrations.AddConstraint(
            model_name='table',
            constraint=models.UniqueConstraint(fields=('game', 'number'), name='one_table_a_number'),
        ),
        migrations.AddConstraint(
            model_name='revision',
            constraint=models.UniqueConstraint(fields=('table', 'number'), name='one_revision_a_number'),
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.UniqueConstraint(condition=models.Q(('removed', False)), fields=('event', 'number'), name='one_team_a_number'),
        ),
        migrations.AddConstraint(
            model_name='team',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('player_1', ''), _negated=True), models.Q(('player_2', ''), _negated=True)), name='two_players_a_team'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('game', 'team'), name='one_seat_a_game'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('table', 'position'), name='one_team_a_seat'),
        ),
    ]
