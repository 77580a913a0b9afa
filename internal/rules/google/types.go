package google

const (
	cluster     = "google_container_cluster"
	nodePool    = "google_container_node_pool"
	runService  = "google_cloud_run_v2_service"
	sqlInstance = "google_sql_database_instance"
)
