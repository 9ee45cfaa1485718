catalogues = i18n.gettext('prowl', preset: 'glib')[0]
