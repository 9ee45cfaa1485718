i18n.gettext('prowl', preset: 'glib')
