from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('events', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='seat',
            name='total',
            field=models.BigIntegerField(db_index=True, null=True),
        ),
    ]
